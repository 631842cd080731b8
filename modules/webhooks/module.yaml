title: Staff
description: Posts chosen events and channels to Discord, or as JSON to any URL.
opt_in: true
optional_depends: [channels]

components:
  webhook: {description: Says what is posted to the endpoint of its name.}
reserved_zones: [webhook]
references:
  webhook_components.name: webhook
  webhook_components.channels: channel
  webhook_components.events: message event
  engine.endpoints.name: webhook
on_disable: SELECT game.discard_posts(ARRAY(SELECT name FROM webhook_components))

warnings: |
  SELECT 'idle webhook' AS kind, 'webhook/' || name AS key, 'it has no URL' AS detail FROM webhook_components
  WHERE name NOT IN (SELECT name FROM world.endpoints)
  UNION ALL
  SELECT 'idle webhook', 'webhook/' || name, format('there is no channel %L', channel)
  FROM webhook_components, unnest(channels) AS channel WHERE channel NOT IN (SELECT name FROM game.channels)

verbs:
  - name: webhooks
    patterns: [webhooks]
    least_role: admin
    spelled_out: true
    as_character: true
    help: |
      `webhooks` or `webhooks retry` NAME
      For admins. Shows what each webhook has sent and why it last failed, or tries one again now.
  - name: retry_webhook
    patterns: ["webhooks retry {text}"]
    least_role: admin
    spelled_out: true
    as_character: true
    while_muted: true

systems:
  - {name: retry, phase: verb, reads: [retry_webhook]}
  - name: post
    phase: reaction
    reads_from: |
      SELECT jsonb_object_keys(events) FROM webhook_components
      UNION SELECT 'chatted' FROM webhook_components WHERE channels <> '{}'
  - {name: list, phase: view, reads: [webhooks]}

messages:
  webhooks_listed:
    purpose: reading
    actor: |
      <title>Webhooks</title>
      {lines rows}
  webhooks_listed/none:
    actor: There are no webhooks.
  webhook_retried:
    actor: What is waiting for {text} will be tried now.

refusals:
  no_such_webhook: No webhook of that name has a URL. Type `webhooks` for a list.
