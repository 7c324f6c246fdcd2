// For the command line, which opens the one gRPC connection that a command needs and loads no NATS client.
export { patiently } from './calling';
export { monitoringClient, type BatchOptions, type MonitoringClient } from './monitoring';
export { researchClient, type ResearchClient } from './research';
