# `promtool test rules alerts.test.yaml`. A series has one sample a minute.
rule_files: [alerts.yaml]
tests:
  - name: a service is down when its last replica fails or vanishes, and not before
    interval: 1m
    input_series:
      - series: up{job="gotaltbot", service="robots-service", instance="a"}
        values: 1x20
      - series: up{job="gotaltbot", service="fetch-gateway", instance="a"}
        values: 1x20
      - series: up{job="gotaltbot", service="image-checker", instance="a"}
        values: 1x20
      - series: up{job="gotaltbot", service="page-checker", instance="a"}
        values: 1x20
      - series: up{job="gotaltbot", service="scheduler", instance="a"}
        values: 0x20
      - series: up{job="gotaltbot", service="scheduler", instance="b"}
        values: 1x20
      - series: up{job="gotaltbot", service="web", instance="a"}
        values: 1x4 0x15
      - series: up{job="gotaltbot", service="research-crawler", instance="a"}
        values: 1x4 stale
    alert_rule_test:
      - { eval_time: 6m, alertname: GotAltBotServiceDown, exp_alerts: [] }
      - eval_time: 9m
        alertname: GotAltBotServiceDown
        exp_alerts:
          - exp_labels: { severity: critical, service: web }
            exp_annotations:
              summary: No replica of web answers.
          - exp_labels: { severity: critical, service: research-crawler }
            exp_annotations:
              summary: No replica of research-crawler answers.

  - name: a running service whose gauges vanish has lost its server
    interval: 1m
    input_series:
      - series: up{job="gotaltbot", service="page-checker", instance="a"}
        values: 1x20
      - series: up{job="gotaltbot", service="scheduler", instance="a"}
        values: 1x20
      - series: gotalt_queue_depth{gotalt_queue="public"}
        values: 0x9 stale
      - series: gotalt_monitoring_overdue_pages
        values: 0x9 stale
    alert_rule_test:
      - { eval_time: 9m, alertname: GotAltBotNatsUnreachable, exp_alerts: [] }
      - { eval_time: 9m, alertname: GotAltBotRedisUnreachable, exp_alerts: [] }
      - eval_time: 16m
        alertname: GotAltBotNatsUnreachable
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: page-checker runs, but cannot read its queues in NATS.
      - eval_time: 16m
        alertname: GotAltBotRedisUnreachable
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: The scheduler runs, but cannot read Redis.

  - name: a service that is down is not blamed on its server
    interval: 1m
    input_series:
      - series: up{job="gotaltbot", service="page-checker", instance="a"}
        values: 0x20
      - series: up{job="gotaltbot", service="scheduler", instance="a"}
        values: 0x20
    alert_rule_test:
      - { eval_time: 16m, alertname: GotAltBotNatsUnreachable, exp_alerts: [] }
      - { eval_time: 16m, alertname: GotAltBotRedisUnreachable, exp_alerts: [] }

  - name: the way out is down once a gateway has said so for two minutes, and not for a blip
    interval: 1m
    input_series:
      - series: gotalt_network_outage{gotalt_cause="resolver-outage", instance="a"}
        values: 0 1 0 0 0 1x10
      - series: gotalt_network_outage{gotalt_cause="resolver-outage", instance="b"}
        values: 0x15
      - series: gotalt_network_outage{gotalt_cause="egress-outage", instance="a"}
        values: 0x15
    alert_rule_test:
      - { eval_time: 1m, alertname: GotAltBotWayOutDown, exp_alerts: [] }
      - eval_time: 8m
        alertname: GotAltBotWayOutDown
        exp_alerts:
          - exp_labels: { severity: critical, gotalt_cause: resolver-outage }
            exp_annotations:
              summary: 'Gateways cannot reach the web, so work is waiting: resolver-outage on 1.'

  - name: egress is down when many sites fail and next to none answers, however many pages are then refused
    interval: 1m
    input_series:
      - series: gotalt_fetch_requests_total{gotalt_fetch_purpose="robots", gotalt_reason="none"}
        values: 0+20x10 200x20
      - series: gotalt_fetch_requests_total{gotalt_fetch_purpose="robots", gotalt_reason="dns"}
        values: 0x10 10+10x20
      - series: gotalt_fetch_requests_total{gotalt_fetch_purpose="robots", gotalt_reason="connection"}
        values: 0x10 10+10x20
      - series: gotalt_fetch_requests_total{gotalt_fetch_purpose="page", gotalt_reason="robots-unreadable"}
        values: 0x10 500+500x20
    alert_rule_test:
      - { eval_time: 10m, alertname: GotAltBotEgressDown, exp_alerts: [] }
      - eval_time: 18m
        alertname: GotAltBotEgressDown
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: Many sites at once cannot be resolved or reached, so our own way out is probably down.

  - name: one dead site is not our egress, however often it is asked for
    interval: 1m
    input_series:
      - series: gotalt_fetch_requests_total{gotalt_fetch_purpose="robots", gotalt_reason="connection"}
        values: 0+200.2x30
      - series: gotalt_robots_lookups_total{gotalt_cache_result="retry"}
        values: 0+200x30
      - series: gotalt_fetch_requests_total{gotalt_fetch_purpose="page", gotalt_reason="connection"}
        values: 0+200x30
    alert_rule_test:
      - { eval_time: 20m, alertname: GotAltBotEgressDown, exp_alerts: [] }

  - name: a campaign in which half the domains are dead is not our egress
    interval: 1m
    input_series:
      - series: gotalt_fetch_requests_total{gotalt_fetch_purpose="robots", gotalt_reason="dns"}
        values: 0+100x30
      - series: gotalt_fetch_requests_total{gotalt_fetch_purpose="robots", gotalt_reason="none"}
        values: 0+60x30
      - series: gotalt_fetch_requests_total{gotalt_fetch_purpose="robots", gotalt_reason="http-error"}
        values: 0+40x30
    alert_rule_test:
      - { eval_time: 20m, alertname: GotAltBotEgressDown, exp_alerts: [] }

  - name: a slow check is no backlog, and each queue has its own patience
    interval: 1m
    input_series:
      - series: gotalt_queue_age{gotalt_queue="public"}
        values: 90x9 180x30
      - series: gotalt_queue_age{gotalt_queue="monitoring"}
        values: 200x40
      - series: gotalt_queue_age{gotalt_queue="research"}
        values: 600x40
    alert_rule_test:
      - { eval_time: 9m, alertname: GotAltBotVisitorsWaiting, exp_alerts: [] }
      - eval_time: 14m
        alertname: GotAltBotVisitorsWaiting
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: The oldest public check has had no result for 3m 0s.
      - { eval_time: 9m, alertname: GotAltBotBackgroundQueueStuck, exp_alerts: [] }
      - eval_time: 14m
        alertname: GotAltBotBackgroundQueueStuck
        exp_alerts:
          - exp_labels: { severity: warning, gotalt_queue: research }
            exp_annotations:
              summary: The oldest research check has had no result for 10m 0s.

  - name: only our own failures count, and only when there are several
    interval: 1m
    input_series:
      - series: gotalt_checks_total{gotalt_queue="public", gotalt_reason="none"}
        values: 0+90x40
      - series: gotalt_checks_total{gotalt_queue="public", gotalt_reason="internal"}
        values: 0+10x40
      - series: gotalt_checks_total{gotalt_queue="research", gotalt_reason="dns"}
        values: 0+100x40
      - series: gotalt_checks_total{gotalt_queue="monitoring", gotalt_reason="interrupted"}
        values: 0+0.1x40
    alert_rule_test:
      - { eval_time: 5m, alertname: GotAltBotChecksFailing, exp_alerts: [] }
      - eval_time: 30m
        alertname: GotAltBotChecksFailing
        exp_alerts:
          - exp_labels: { severity: warning, gotalt_queue: public }
            exp_annotations:
              summary: 10% of public checks fail through our own fault.

  - name: overdue pages that pile up are a fault, and replicas that report them are not added up
    interval: 1m
    input_series:
      - series: gotalt_monitoring_overdue_pages{instance="a"}
        values: 200+1x200
      - series: gotalt_monitoring_overdue_pages{instance="b"}
        values: 200+1x200
    alert_rule_test:
      - { eval_time: 2h, alertname: GotAltBotMonitoringBehind, exp_alerts: [] }
      - eval_time: 3h
        alertname: GotAltBotMonitoringBehind
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: 380 monitored pages are overdue, and the number is not falling.

  - name: an import that is being worked off is not
    interval: 1m
    input_series:
      - series: gotalt_monitoring_overdue_pages
        values: 10000-10x300
    alert_rule_test:
      - { eval_time: 4h, alertname: GotAltBotMonitoringBehind, exp_alerts: [] }

  - name: a few paused sites are usual
    interval: 1m
    input_series:
      - series: gotalt_monitoring_paused_sites
        values: 20x40 80x40
    alert_rule_test:
      - { eval_time: 40m, alertname: GotAltBotManySitesPaused, exp_alerts: [] }
      - eval_time: 75m
        alertname: GotAltBotManySitesPaused
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: 80 sites have asked monitoring to slow down.

  - name: a few refusals by the guard are usual
    interval: 1m
    input_series:
      - series: gotalt_guard_refusals_total
        values: 0+1x30 30+50x30
    alert_rule_test:
      - { eval_time: 30m, alertname: GotAltBotGuardRefusals, exp_alerts: [] }
      - eval_time: 45m
        alertname: GotAltBotGuardRefusals
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: Many requests lead to private addresses, and are being refused.

  - name: one lost record is reported, for a while
    interval: 1m
    input_series:
      - series: gotalt_records_unwritten_total
        values: 0x9 1x30
    alert_rule_test:
      - { eval_time: 9m, alertname: GotAltBotRecordsLost, exp_alerts: [] }
      - eval_time: 11m
        alertname: GotAltBotRecordsLost
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: Requests to sites are missing from the request record.
      - { eval_time: 30m, alertname: GotAltBotRecordsLost, exp_alerts: [] }

  - name: a pause is reported if it lasts
    interval: 10m
    input_series:
      - series: gotalt_pause_age{gotalt_pause_scope="monitoring"}
        values: 600+600x150
    alert_rule_test:
      - { eval_time: 20h, alertname: GotAltBotStillPaused, exp_alerts: [] }
      - eval_time: 24h50m
        alertname: GotAltBotStillPaused
        exp_alerts:
          - exp_labels: { severity: warning, gotalt_pause_scope: monitoring }
            exp_annotations:
              summary: An operator paused monitoring 1d 1h 0m 0s ago.

  - name: overdue pages are expected during a pause
    interval: 1m
    input_series:
      - series: gotalt_pause_age{gotalt_pause_scope="all"}
        values: 60+60x200
      - series: gotalt_monitoring_overdue_pages
        values: 200+1x200
    alert_rule_test:
      - { eval_time: 3h, alertname: GotAltBotMonitoringBehind, exp_alerts: [] }

  - name: full public results are reported, and the request record is not
    interval: 1m
    input_series:
      - series: gotalt_stream_fullness{gotalt_stream="GOTALT_PUBLIC_RESULTS"}
        values: 0.9x20
      - series: gotalt_stream_fullness{gotalt_stream="GOTALT_REQUEST_RECORD"}
        values: 1x20
    alert_rule_test:
      - { eval_time: 10m, alertname: GotAltBotStreamNearlyFull, exp_alerts: [] }
      - eval_time: 20m
        alertname: GotAltBotStreamNearlyFull
        exp_alerts:
          - exp_labels: { severity: warning, gotalt_stream: GOTALT_PUBLIC_RESULTS }
            exp_annotations:
              summary: GOTALT_PUBLIC_RESULTS is 90% full.
