-- A session's request for its panels. Any event of the viewer's own refreshes them.
SELECT 'panels_requested' AS kind, actor FROM batch
