import { monitoringClient, type MonitoringClient } from '@gotalt/client/over-grpc';
import { MonitorServiceDefinition } from '@gotalt/contracts';
import { withService } from '../../grpc-service';

export interface AccountOptions {
  account: string;
  json?: boolean;
}

export function withMonitoring<T>(work: (monitoring: MonitoringClient) => Promise<T>): Promise<T> {
  return withService('scheduler', MonitorServiceDefinition, (calls) => work(monitoringClient(calls)));
}
