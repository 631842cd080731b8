-- Any event of a viewer's own has their panels worked out afresh.
SELECT 'panels_stirred' AS kind, actor FROM batch
