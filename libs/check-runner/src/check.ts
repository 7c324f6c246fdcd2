import type { ImagePlan, ImageReference, PageKnowledge, Turn } from '@gotalt/contracts';
import type { Kind } from '@gotalt/crawl-policy';

/** A request that has been found to make sense. */
export interface Check {
  requestId: string;
  kind: Kind;
  address: {
    url: URL;
    /** No scheme was typed, so https is a guess. */
    schemeAssumed: boolean;
  };
  images: ImageReference[];
  labels: Record<string, string>;
  /** Nothing is sent from this time on. */
  deadline: string;
  /** Of a check that the scheduler has issued. */
  turn?: Turn;
  imagePlan?: ImagePlan;
  knowledge?: PageKnowledge;
}
