import { researchClient, type ResearchClient } from '@gotalt/client/over-grpc';
import { ResearchServiceDefinition } from '@gotalt/contracts';
import { withService } from '../../grpc-service';

export function withResearch<T>(work: (research: ResearchClient) => Promise<T>): Promise<T> {
  return withService('research-crawler', ResearchServiceDefinition, (calls) => work(researchClient(calls)));
}
