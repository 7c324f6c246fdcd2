# Prometheus rules. They expect every admin port to be scraped with job="gotaltbot" and a `service` label.
# Each runbook_url is relative to the repository. The chart puts `prometheus.runbookUrl` in place of docs/runbook.md.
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
          runbook_url: docs/runbook.md#gotaltbotservicedown

      # The queue gauges are read from JetStream at each scrape, and the monitoring gauges from Redis.
      - alert: GotAltBotNatsUnreachable
        expr: absent(gotalt_queue_depth) and on () max(up{job="gotaltbot", service="page-checker"}) == 1
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: page-checker runs, but cannot read its queues in NATS.
          runbook_url: docs/runbook.md#gotaltbotnatsunreachable

      - alert: GotAltBotRedisUnreachable
        expr: absent(gotalt_monitoring_overdue_pages) and on () max(up{job="gotaltbot", service="scheduler"}) == 1
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: The scheduler runs, but cannot read Redis.
          runbook_url: docs/runbook.md#gotaltbotredisunreachable

      # A failover is over well within two minutes.
      - alert: GotAltBotRedisFault
        expr: max by (gotalt_cause) (gotalt_redis_fault{gotalt_redis="main"}) == 1
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: The main Redis takes no writes, because it is {{ $labels.gotalt_cause }}.
          runbook_url: docs/runbook.md#gotaltbotredisfault

      - alert: GotAltBotCacheRedisFault
        expr: max by (gotalt_cause) (gotalt_redis_fault{gotalt_redis="cache"}) == 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The Redis of the robots.txt cache takes no writes, because it is {{ $labels.gotalt_cause }}.
          runbook_url: docs/runbook.md#gotaltbotcacheredisfault

      - alert: GotAltBotRedisNearlyFull
        expr: max by (gotalt_redis) (gotalt_redis_fullness) > 0.8
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: The {{ $labels.gotalt_redis }} Redis is {{ $value | humanizePercentage }} full.
          runbook_url: docs/runbook.md#gotaltbotredisnearlyfull

      - alert: GotAltBotRedisEmptied
        expr: max(gotalt_redis_emptied) == 1
        labels: { severity: critical }
        annotations:
          summary: Redis has lost data, so monitored pages or campaigns are missing.
          runbook_url: docs/runbook.md#gotaltbotredisemptied

      # Lower this if your certificates are meant to live for less than three weeks.
      - alert: GotAltBotCertificateExpiring
        expr: min by (gotalt_certificate) (gotalt_certificate_time_left) > 0 < 7 * 86400
        for: 1h
        labels: { severity: warning }
        annotations:
          summary: The certificate in {{ $labels.gotalt_certificate }} expires in {{ $value | humanizeDuration }}.
          runbook_url: docs/runbook.md#gotaltbotcertificateexpiring

      - alert: GotAltBotCertificateExpired
        expr: min by (service, gotalt_certificate) (gotalt_certificate_time_left) <= 0
        labels: { severity: critical }
        annotations:
          summary: The certificate that {{ $labels.service }} has in {{ $labels.gotalt_certificate }} has expired.
          runbook_url: docs/runbook.md#gotaltbotcertificateexpired

      - alert: GotAltBotWayOutDown
        expr: sum by (gotalt_cause) (gotalt_network_outage) > 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: 'Gateways cannot reach the web, so work is waiting: {{ $labels.gotalt_cause }} on {{ $value }}.'
          runbook_url: docs/runbook.md#gotaltbotwayoutdown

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
          runbook_url: docs/runbook.md#gotaltbotegressdown

      - alert: GotAltBotVisitorsWaiting
        expr: max(gotalt_queue_age{gotalt_queue="public"}) > 120
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: The oldest public check has had no result for {{ $value | humanizeDuration }}.
          runbook_url: docs/runbook.md#gotaltbotvisitorswaiting

      - alert: GotAltBotBackgroundQueueStuck
        expr: max by (gotalt_queue) (gotalt_queue_age{gotalt_queue!="public"}) > 300
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The oldest {{ $labels.gotalt_queue }} check has had no result for {{ $value | humanizeDuration }}.
          runbook_url: docs/runbook.md#gotaltbotbackgroundqueuestuck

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
          runbook_url: docs/runbook.md#gotaltbotchecksfailing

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
          runbook_url: docs/runbook.md#gotaltbotmonitoringbehind

      # A pause silences the alert above, so a forgotten one needs its own.
      - alert: GotAltBotStillPaused
        expr: |
          max by (gotalt_pause_scope) (gotalt_pause_age{gotalt_pause_scope="all"}) > 3600
          or max by (gotalt_pause_scope) (gotalt_pause_age) > 86400
        labels: { severity: warning }
        annotations:
          summary: An operator paused {{ $labels.gotalt_pause_scope }} {{ $value | humanizeDuration }} ago.
          runbook_url: docs/runbook.md#gotaltbotstillpaused

      # The other streams drop their oldest messages, which no caller is waiting for.
      - alert: GotAltBotStreamNearlyFull
        expr: max by (gotalt_stream) (gotalt_stream_fullness{gotalt_stream=~".*_REQUESTS|.*_PUBLIC_RESULTS|.*_EVENTS"}) > 0.8
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.gotalt_stream }} is {{ $value | humanizePercentage }} full.'
          runbook_url: docs/runbook.md#gotaltbotstreamnearlyfull

      - alert: GotAltBotManySitesPaused
        expr: max(gotalt_monitoring_paused_sites) > 50
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: '{{ $value }} sites have asked monitoring to slow down.'
          runbook_url: docs/runbook.md#gotaltbotmanysitespaused

      - alert: GotAltBotGuardRefusals
        expr: sum(increase(gotalt_guard_refusals_total[15m])) > 100
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Many requests lead to private addresses, and are being refused.
          runbook_url: docs/runbook.md#gotaltbotguardrefusals

      - alert: GotAltBotRecordsLost
        expr: sum(increase(gotalt_records_unwritten_total[15m])) > 0
        labels: { severity: warning }
        annotations:
          summary: Requests to sites are missing from the request record.
          runbook_url: docs/runbook.md#gotaltbotrecordslost

      # Not the pages' own lateness, which one large or throttling site keeps high through no fault of ours.
      - alert: GotAltBotMonitoringLate
        expr: |
          max(gotalt_monitoring_turn_wait) > 3600
          unless on () max(gotalt_pause_age{gotalt_pause_scope=~"monitoring|all"}) > 0
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: A site that monitoring could ask has waited {{ $value | humanizeDuration }} for its turn.
          runbook_url: docs/runbook.md#gotaltbotmonitoringlate

      - alert: GotAltBotCampaignStalled
        expr: |
          max(gotalt_research_sites_left) > 0
          and max(gotalt_research_sites_left) == max(gotalt_research_sites_left offset 15m)
          unless on () max(gotalt_pause_age{gotalt_pause_scope=~"research|all"}) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: Running campaigns have {{ $value }} sites left, and are finishing none.
          runbook_url: docs/runbook.md#gotaltbotcampaignstalled

      # The other codes are the caller's doing. A site's failure is an answer, with the status OK.
      - alert: GotAltBotCallsFailing
        expr: |
          sum by (service) (rate(rpc_server_call_duration_count{job="gotaltbot", rpc_response_status_code=~"INTERNAL|UNKNOWN|UNAVAILABLE"}[10m]))
          / sum by (service) (rate(rpc_server_call_duration_count{job="gotaltbot"}[10m])) > 0.05
          and
          sum by (service) (increase(rpc_server_call_duration_count{job="gotaltbot", rpc_response_status_code=~"INTERNAL|UNKNOWN|UNAVAILABLE"}[10m])) >= 5
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $value | humanizePercentage }} of the gRPC calls to {{ $labels.service }} fail.'
          runbook_url: docs/runbook.md#gotaltbotcallsfailing

      - alert: GotAltBotWebFailing
        expr: |
          sum(rate(http_server_request_duration_count{job="gotaltbot", http_response_status_code=~"5.."}[10m]))
          / sum(rate(http_server_request_duration_count{job="gotaltbot"}[10m])) > 0.05
          and
          sum(increase(http_server_request_duration_count{job="gotaltbot", http_response_status_code=~"5.."}[10m])) >= 5
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $value | humanizePercentage }} of requests to the web service fail.'
          runbook_url: docs/runbook.md#gotaltbotwebfailing

      - alert: GotAltBotMessagesFailing
        expr: |
          sum by (service, messaging_destination_name) (rate(messaging_process_duration_count{job="gotaltbot", error_type!=""}[10m]))
          / sum by (service, messaging_destination_name) (rate(messaging_process_duration_count{job="gotaltbot"}[10m])) > 0.05
          and
          sum by (service, messaging_destination_name) (increase(messaging_process_duration_count{job="gotaltbot", error_type!=""}[10m])) >= 5
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.service }} cannot handle {{ $value | humanizePercentage }} of {{ $labels.messaging_destination_name }}.'
          runbook_url: docs/runbook.md#gotaltbotmessagesfailing

      # The figure includes the 0.1 s between two samples.
      - alert: GotAltBotEventLoopSlow
        expr: max by (service) (avg_over_time(nodejs_eventloop_delay_p90{job="gotaltbot"}[5m])) - 0.1 > 0.25
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Work in a replica of {{ $labels.service }} often waits {{ $value | humanizeDuration }} for the processor.
          runbook_url: docs/runbook.md#gotaltboteventloopslow

      - alert: GotAltBotImageJobsStopped
        expr: |
          sum by (gotalt_image_job) (rate(gotalt_image_job_duration_count{gotalt_reason!="none"}[10m]))
          / sum by (gotalt_image_job) (rate(gotalt_image_job_duration_count[10m])) > 0.1
          and
          sum by (gotalt_image_job) (increase(gotalt_image_job_duration_count{gotalt_reason!="none"}[10m])) >= 5
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: '{{ $value | humanizePercentage }} of {{ $labels.gotalt_image_job }} jobs on images pass a limit or crash.'
          runbook_url: docs/runbook.md#gotaltbotimagejobsstopped

      - alert: GotAltBotAiReviewsFailing
        expr: |
          sum(rate(gotalt_ai_review_duration_count{gotalt_reason!="none"}[30m]))
          / sum(rate(gotalt_ai_review_duration_count[30m])) > 0.25
          and
          sum(increase(gotalt_ai_review_duration_count{gotalt_reason!="none"}[30m])) >= 5
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: '{{ $value | humanizePercentage }} of AI reviews fail.'
          runbook_url: docs/runbook.md#gotaltbotaireviewsfailing

      # From kube-state-metrics, and for a daily schedule. The chart puts in its own CronJob's name.
      - alert: GotAltBotBackupMissing
        expr: |
          time() - max(
            kube_cronjob_status_last_successful_time{cronjob="gotaltbot-backup"}
            or kube_cronjob_created{cronjob="gotaltbot-backup"}
          ) > 27 * 3600
        labels: { severity: warning }
        annotations:
          summary: No backup has succeeded for {{ $value | humanizeDuration }}.
          runbook_url: docs/runbook.md#gotaltbotbackupmissing
