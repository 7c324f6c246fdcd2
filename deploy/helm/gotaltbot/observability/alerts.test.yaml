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
              runbook_url: docs/runbook.md#gotaltbotservicedown
          - exp_labels: { severity: critical, service: research-crawler }
            exp_annotations:
              summary: No replica of research-crawler answers.
              runbook_url: docs/runbook.md#gotaltbotservicedown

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
              runbook_url: docs/runbook.md#gotaltbotnatsunreachable
      - eval_time: 16m
        alertname: GotAltBotRedisUnreachable
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: The scheduler runs, but cannot read Redis.
              runbook_url: docs/runbook.md#gotaltbotredisunreachable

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
              runbook_url: docs/runbook.md#gotaltbotwayoutdown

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
              runbook_url: docs/runbook.md#gotaltbotegressdown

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
              runbook_url: docs/runbook.md#gotaltbotvisitorswaiting
      - { eval_time: 9m, alertname: GotAltBotBackgroundQueueStuck, exp_alerts: [] }
      - eval_time: 14m
        alertname: GotAltBotBackgroundQueueStuck
        exp_alerts:
          - exp_labels: { severity: warning, gotalt_queue: research }
            exp_annotations:
              summary: The oldest research check has had no result for 10m 0s.
              runbook_url: docs/runbook.md#gotaltbotbackgroundqueuestuck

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
              runbook_url: docs/runbook.md#gotaltbotchecksfailing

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
              runbook_url: docs/runbook.md#gotaltbotmonitoringbehind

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
              runbook_url: docs/runbook.md#gotaltbotmanysitespaused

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
              runbook_url: docs/runbook.md#gotaltbotguardrefusals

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
              runbook_url: docs/runbook.md#gotaltbotrecordslost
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
              runbook_url: docs/runbook.md#gotaltbotstillpaused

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
              runbook_url: docs/runbook.md#gotaltbotstreamnearlyfull

  - name: monitoring is late when a site waits for us, unless an operator has paused it
    interval: 1m
    input_series:
      - series: gotalt_monitoring_turn_wait
        values: 0+60x200
      - series: gotalt_pause_age{gotalt_pause_scope="monitoring"}
        values: 0x120 60+60x80
    alert_rule_test:
      - { eval_time: 80m, alertname: GotAltBotMonitoringLate, exp_alerts: [] }
      - eval_time: 120m
        alertname: GotAltBotMonitoringLate
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: A site that monitoring could ask has waited 2h 0m 0s for its turn.
              runbook_url: docs/runbook.md#gotaltbotmonitoringlate
      - { eval_time: 130m, alertname: GotAltBotMonitoringLate, exp_alerts: [] }

  - name: a campaign has stalled once its sites stop falling, unless an operator has paused it
    interval: 1m
    input_series:
      - series: gotalt_research_sites_left
        values: 100-1x60 40x60
      - series: gotalt_pause_age{gotalt_pause_scope="all"}
        values: 0x100 60+60x20
    alert_rule_test:
      - { eval_time: 60m, alertname: GotAltBotCampaignStalled, exp_alerts: [] }
      - eval_time: 95m
        alertname: GotAltBotCampaignStalled
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: Running campaigns have 40 sites left, and are finishing none.
              runbook_url: docs/runbook.md#gotaltbotcampaignstalled
      - { eval_time: 110m, alertname: GotAltBotCampaignStalled, exp_alerts: [] }

  - name: having no campaign is no stall
    interval: 1m
    input_series:
      - series: gotalt_research_sites_left
        values: 0x60
    alert_rule_test:
      - { eval_time: 60m, alertname: GotAltBotCampaignStalled, exp_alerts: [] }

  - name: calls fail by our own codes, and not by the caller's, by a few, or in another program
    interval: 1m
    input_series:
      - series: rpc_server_call_duration_count{job="gotaltbot", service="scheduler", rpc_response_status_code="OK"}
        values: 0+9x30
      - series: rpc_server_call_duration_count{job="gotaltbot", service="scheduler", rpc_response_status_code="UNAVAILABLE"}
        values: 0+1x30
      - series: rpc_server_call_duration_count{job="gotaltbot", service="research-crawler", rpc_response_status_code="NOT_FOUND"}
        values: 0+9x30
      - series: rpc_server_call_duration_count{job="gotaltbot", service="image-checker", rpc_response_status_code="INTERNAL"}
        values: 0x14 2x15
      - series: rpc_server_call_duration_count{job="other", service="other", rpc_response_status_code="INTERNAL"}
        values: 0+9x30
      - series: http_server_request_duration_count{job="gotaltbot", http_response_status_code="200"}
        values: 0+4x30
      - series: http_server_request_duration_count{job="gotaltbot", http_response_status_code="429"}
        values: 0+4x30
      - series: http_server_request_duration_count{job="gotaltbot", http_response_status_code="503"}
        values: 0+2x30
    alert_rule_test:
      - { eval_time: 4m, alertname: GotAltBotCallsFailing, exp_alerts: [] }
      - { eval_time: 4m, alertname: GotAltBotWebFailing, exp_alerts: [] }
      - eval_time: 22m
        alertname: GotAltBotCallsFailing
        exp_alerts:
          - exp_labels: { severity: warning, service: scheduler }
            exp_annotations:
              summary: 10% of the gRPC calls to scheduler fail.
              runbook_url: docs/runbook.md#gotaltbotcallsfailing
      - eval_time: 22m
        alertname: GotAltBotWebFailing
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: 20% of requests to the web service fail.
              runbook_url: docs/runbook.md#gotaltbotwebfailing

  - name: messages fail when their handler throws
    interval: 1m
    input_series:
      - series: messaging_process_duration_count{job="gotaltbot", service="scheduler", messaging_destination_name="A"}
        values: 0+3x30
      - series: messaging_process_duration_count{job="gotaltbot", service="scheduler", messaging_destination_name="A", error_type="ReplyError"}
        values: 0+1x30
      - series: messaging_process_duration_count{job="gotaltbot", service="scheduler", messaging_destination_name="B"}
        values: 0+9x30
    alert_rule_test:
      - { eval_time: 4m, alertname: GotAltBotMessagesFailing, exp_alerts: [] }
      - eval_time: 20m
        alertname: GotAltBotMessagesFailing
        exp_alerts:
          - exp_labels: { severity: warning, service: scheduler, messaging_destination_name: A }
            exp_annotations:
              summary: scheduler cannot handle 25% of A.
              runbook_url: docs/runbook.md#gotaltbotmessagesfailing

  - name: one slow replica is enough, and one stall is not
    interval: 1m
    input_series:
      - series: nodejs_eventloop_delay_p90{job="gotaltbot", service="web", instance="a"}
        values: 0.1x30
      - series: nodejs_eventloop_delay_p90{job="gotaltbot", service="web", instance="b"}
        values: 0.6x30
      - series: nodejs_eventloop_delay_p90{job="gotaltbot", service="scheduler", instance="a"}
        values: 0.1x15 3 0.1x15
    alert_rule_test:
      - { eval_time: 9m, alertname: GotAltBotEventLoopSlow, exp_alerts: [] }
      - eval_time: 19m
        alertname: GotAltBotEventLoopSlow
        exp_alerts:
          - exp_labels: { severity: warning, service: web }
            exp_annotations:
              summary: Work in a replica of web often waits 500ms for the processor.
              runbook_url: docs/runbook.md#gotaltboteventloopslow

  - name: image jobs and AI reviews fail in earnest, and not now and then
    interval: 1m
    input_series:
      - series: gotalt_image_job_duration_count{gotalt_image_job="decode", gotalt_reason="none"}
        values: 0+99x60
      - series: gotalt_image_job_duration_count{gotalt_image_job="decode", gotalt_reason="memory"}
        values: 0+1x60
      - series: gotalt_image_job_duration_count{gotalt_image_job="read-text", gotalt_reason="none"}
        values: 0+4x60
      - series: gotalt_image_job_duration_count{gotalt_image_job="read-text", gotalt_reason="time"}
        values: 0+1x60
      - series: gotalt_ai_review_duration_count{gotalt_reason="none"}
        values: 0+1x60
      - series: gotalt_ai_review_duration_count{gotalt_reason="quota"}
        values: 0+1x60
    alert_rule_test:
      - { eval_time: 10m, alertname: GotAltBotImageJobsStopped, exp_alerts: [] }
      - { eval_time: 10m, alertname: GotAltBotAiReviewsFailing, exp_alerts: [] }
      - eval_time: 40m
        alertname: GotAltBotImageJobsStopped
        exp_alerts:
          - exp_labels: { severity: warning, gotalt_image_job: read-text }
            exp_annotations:
              summary: 20% of read-text jobs on images pass a limit or crash.
              runbook_url: docs/runbook.md#gotaltbotimagejobsstopped
      - eval_time: 40m
        alertname: GotAltBotAiReviewsFailing
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: 50% of AI reviews fail.
              runbook_url: docs/runbook.md#gotaltbotaireviewsfailing

  - name: a backup is missing if none has ever succeeded, and again a day after the last
    interval: 1m
    # The test begins at time 0, so these times are before it.
    input_series:
      - series: kube_cronjob_created{cronjob="gotaltbot-backup"}
        values: -96600x60
      - series: kube_cronjob_status_last_successful_time{cronjob="gotaltbot-backup"}
        values: _x30 -94200x30
    alert_rule_test:
      - { eval_time: 5m, alertname: GotAltBotBackupMissing, exp_alerts: [] }
      - eval_time: 20m
        alertname: GotAltBotBackupMissing
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: No backup has succeeded for 1d 3h 10m 0s.
              runbook_url: docs/runbook.md#gotaltbotbackupmissing
      - { eval_time: 40m, alertname: GotAltBotBackupMissing, exp_alerts: [] }
      - eval_time: 60m
        alertname: GotAltBotBackupMissing
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: No backup has succeeded for 1d 3h 10m 0s.
              runbook_url: docs/runbook.md#gotaltbotbackupmissing

  - name: a full Redis is a fault as soon as one service finds it so, and a failover is none
    interval: 1m
    input_series:
      - series: gotalt_redis_fault{service="scheduler", gotalt_redis="main", gotalt_cause="unreachable"}
        values: 0x2 1 0x20
      - series: gotalt_redis_fault{service="scheduler", gotalt_redis="main", gotalt_cause="full"}
        values: 0x5 1x20
      - series: gotalt_redis_fault{service="web", gotalt_redis="main", gotalt_cause="full"}
        values: 0x25
      - series: gotalt_redis_fault{service="robots-service", gotalt_redis="cache", gotalt_cause="unreachable"}
        values: 1x25
    alert_rule_test:
      - { eval_time: 4m, alertname: GotAltBotRedisFault, exp_alerts: [] }
      - { eval_time: 9m, alertname: GotAltBotCacheRedisFault, exp_alerts: [] }
      - eval_time: 9m
        alertname: GotAltBotRedisFault
        exp_alerts:
          - exp_labels: { severity: critical, gotalt_cause: full }
            exp_annotations:
              summary: The main Redis takes no writes, because it is full.
              runbook_url: docs/runbook.md#gotaltbotredisfault
      - eval_time: 11m
        alertname: GotAltBotCacheRedisFault
        exp_alerts:
          - exp_labels: { severity: warning, gotalt_cause: unreachable }
            exp_annotations:
              summary: The Redis of the robots.txt cache takes no writes, because it is unreachable.
              runbook_url: docs/runbook.md#gotaltbotcacheredisfault

  - name: Redis fills up, and is then emptied
    interval: 1m
    input_series:
      - series: gotalt_redis_fullness{gotalt_redis="main"}
        values: 0.7x19 0.9x19 0x9
      - series: gotalt_redis_emptied{service="scheduler"}
        values: 0x39 1x9
    alert_rule_test:
      - { eval_time: 30m, alertname: GotAltBotRedisNearlyFull, exp_alerts: [] }
      - eval_time: 36m
        alertname: GotAltBotRedisNearlyFull
        exp_alerts:
          - exp_labels: { severity: warning, gotalt_redis: main }
            exp_annotations:
              summary: The main Redis is 90% full.
              runbook_url: docs/runbook.md#gotaltbotredisnearlyfull
      - { eval_time: 39m, alertname: GotAltBotRedisEmptied, exp_alerts: [] }
      - eval_time: 40m
        alertname: GotAltBotRedisEmptied
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: Redis has lost data, so monitored pages or campaigns are missing.
              runbook_url: docs/runbook.md#gotaltbotredisemptied

  - name: a certificate that one service has not renewed runs out
    interval: 1m
    input_series:
      - series: gotalt_certificate_time_left{service="web", gotalt_certificate="GOTALT_GRPC_CERT_FILE"}
        values: 7200-60x130
      - series: gotalt_certificate_time_left{service="scheduler", gotalt_certificate="GOTALT_GRPC_CERT_FILE"}
        values: 2592000x130
    alert_rule_test:
      - { eval_time: 50m, alertname: GotAltBotCertificateExpiring, exp_alerts: [] }
      - eval_time: 90m
        alertname: GotAltBotCertificateExpiring
        exp_alerts:
          - exp_labels: { severity: warning, gotalt_certificate: GOTALT_GRPC_CERT_FILE }
            exp_annotations:
              summary: The certificate in GOTALT_GRPC_CERT_FILE expires in 30m 0s.
              runbook_url: docs/runbook.md#gotaltbotcertificateexpiring
      - { eval_time: 119m, alertname: GotAltBotCertificateExpired, exp_alerts: [] }
      - { eval_time: 121m, alertname: GotAltBotCertificateExpiring, exp_alerts: [] }
      - eval_time: 121m
        alertname: GotAltBotCertificateExpired
        exp_alerts:
          - exp_labels: { severity: critical, service: web, gotalt_certificate: GOTALT_GRPC_CERT_FILE }
            exp_annotations:
              summary: The certificate that web has in GOTALT_GRPC_CERT_FILE has expired.
              runbook_url: docs/runbook.md#gotaltbotcertificateexpired
