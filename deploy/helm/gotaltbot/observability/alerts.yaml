# Prometheus rules. They expect every admin port to be scraped with job="gotaltbot" and a `service` label.
# docs/runbook.md has a section for each alert.
groups:
  - name: gotaltbot
    rules:
      - alert: GotAltBotServiceDown
        # `absent` is for a service that has no pod at all, and so no `up`.
        expr: |
          max by (service) (up{job="gotaltbot"}) == 0
          or max by (service) (absent(up{job="gotaltbot", service="web"}))
          or max by (service) (absent(up{job="gotaltbot", service="robots-service"}))
          or max by (service) (absent(up{job="gotaltbot", service="fetch-gateway"}))
          or max by (service) (absent(up{job="gotaltbot", service="image-checker"}))
          or max by (service) (absent(up{job="gotaltbot", service="page-checker"}))
          or max by (service) (absent(up{job="gotaltbot", service="scheduler"}))
          or max by (service) (absent(up{job="gotaltbot", service="research-crawler"}))
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: No replica of {{ $labels.service }} answers.

      # The queue gauges are read from JetStream at each scrape, and the monitoring gauges from Redis.
      - alert: GotAltBotNatsUnreachable
        expr: absent(gotalt_queue_depth) and on () max(up{job="gotaltbot", service="page-checker"}) == 1
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: page-checker runs, but cannot read its queues in NATS.

      - alert: GotAltBotRedisUnreachable
        expr: absent(gotalt_monitoring_overdue_pages) and on () max(up{job="gotaltbot", service="scheduler"}) == 1
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: The scheduler runs, but cannot read Redis.

      - alert: GotAltBotWayOutDown
        expr: sum by (gotalt_cause) (gotalt_network_outage) > 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: 'Gateways cannot reach the web, so work is waiting: {{ $labels.gotalt_cause }} on {{ $value }}.'

      # For what no canary sees. Metrics name no site, but a robots.txt that cannot be read is asked for only once in
      # five minutes, apart from the retries for people's checks, so those failures count origins.
      # One dead site cannot fire this, nor a campaign with many among the living.
      - alert: GotAltBotEgressDown
        expr: |
          sum(increase(gotalt_fetch_requests_total{gotalt_fetch_purpose="robots", gotalt_reason=~"dns|connection|timeout"}[5m]))
          - (sum(increase(gotalt_robots_lookups_total{gotalt_cache_result="retry"}[5m])) or vector(0)) >= 10
          and
          sum(rate(gotalt_fetch_requests_total{gotalt_reason=~"dns|connection|timeout"}[5m]))
          / sum(rate(gotalt_fetch_requests_total{gotalt_reason=~"dns|connection|timeout|none|http-error|throttled"}[5m])) > 0.8
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: Many sites at once cannot be resolved or reached, so our own way out is probably down.

      - alert: GotAltBotVisitorsWaiting
        expr: max(gotalt_queue_age{gotalt_queue="public"}) > 120
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: The oldest public check has had no result for {{ $value | humanizeDuration }}.

      - alert: GotAltBotBackgroundQueueStuck
        expr: max by (gotalt_queue) (gotalt_queue_age{gotalt_queue!="public"}) > 300
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The oldest {{ $labels.gotalt_queue }} check has had no result for {{ $value | humanizeDuration }}.

      # What was queued when a pause began ends as `expired`, which is no fault.
      - alert: GotAltBotChecksFailing
        expr: |
          sum by (gotalt_queue) (rate(gotalt_checks_total{gotalt_reason=~"expired|interrupted|internal"}[10m]))
          / sum by (gotalt_queue) (rate(gotalt_checks_total[10m])) > 0.05
          and
          sum by (gotalt_queue) (increase(gotalt_checks_total{gotalt_reason=~"expired|interrupted|internal"}[10m])) >= 5
          unless on () max(gotalt_pause_age) > 0 < 900
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: '{{ $value | humanizePercentage }} of {{ $labels.gotalt_queue }} checks fail through our own fault.'

      # A large import is overdue for hours by design, as each site is read slowly. That backlog shrinks.
      - alert: GotAltBotMonitoringBehind
        expr: |
          max(gotalt_monitoring_overdue_pages) > 100
          and max(gotalt_monitoring_overdue_pages) >= max(gotalt_monitoring_overdue_pages offset 30m)
          unless on () max(gotalt_pause_age{gotalt_pause_scope=~"monitoring|all"}) > 0
        for: 2h
        labels: { severity: warning }
        annotations:
          summary: '{{ $value }} monitored pages are overdue, and the number is not falling.'

      # A pause silences the alert above, so a forgotten one needs its own.
      - alert: GotAltBotStillPaused
        expr: |
          max by (gotalt_pause_scope) (gotalt_pause_age{gotalt_pause_scope="all"}) > 3600
          or max by (gotalt_pause_scope) (gotalt_pause_age) > 86400
        labels: { severity: warning }
        annotations:
          summary: An operator paused {{ $labels.gotalt_pause_scope }} {{ $value | humanizeDuration }} ago.

      # The other streams drop their oldest messages, which no caller is waiting for.
      - alert: GotAltBotStreamNearlyFull
        expr: max by (gotalt_stream) (gotalt_stream_fullness{gotalt_stream=~".*_REQUESTS|.*_PUBLIC_RESULTS|.*_EVENTS"}) > 0.8
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.gotalt_stream }} is {{ $value | humanizePercentage }} full.'

      - alert: GotAltBotManySitesPaused
        expr: max(gotalt_monitoring_paused_sites) > 50
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: '{{ $value }} sites have asked monitoring to slow down.'

      - alert: GotAltBotGuardRefusals
        expr: sum(increase(gotalt_guard_refusals_total[15m])) > 100
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Many requests lead to private addresses, and are being refused.

      - alert: GotAltBotRecordsLost
        expr: sum(increase(gotalt_records_unwritten_total[15m])) > 0
        labels: { severity: warning }
        annotations:
          summary: Requests to sites are missing from the request record.
