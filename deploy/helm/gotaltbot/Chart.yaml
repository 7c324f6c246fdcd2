apiVersion: v2
name: gotaltbot
description: The fetcher behind GotAlt's accessibility checks
type: application
version: 1.0.0
appVersion: 1.0.0
kubeVersion: '>=1.27.0-0'
