import { InspectImageResponse, type ImageCalls, type InspectImageRequest } from '@gotalt/contracts';
import { ReadAhead } from '@gotalt/flow-control';

export type ImageQuestion = Omit<InspectImageRequest, 'check' | 'site'>;

/** Asks about an image together with those that follow it, in one call. */
export function askingAhead(
  images: ImageCalls,
  shared: Pick<InspectImageRequest, 'check' | 'site'>,
  signal: AbortSignal,
): ReadAhead<ImageQuestion, InspectImageResponse> {
  async function* ask(question: ImageQuestion, following: ImageQuestion[]): AsyncGenerator<InspectImageResponse> {
    if (following.length === 0) {
      yield await images.inspectImage({ ...question, ...shared }, { signal });
      return;
    }
    const requests = [question, ...following].map((each) => ({ ...each, ...shared }));
    for await (const { answer } of images.inspectImages({ requests }, { signal }))
      yield answer ?? InspectImageResponse.create();
  }
  return new ReadAhead(ask, () => true);
}
