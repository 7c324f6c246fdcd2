import type { ImageResult } from '@gotalt/contracts';
import type { ComponentChildren, VNode } from 'preact';
import { groupFindings } from '../findings';
import { plainText } from '../../plain-text';
import { AI_VERDICTS, imageFacts, wasRead } from '../wording';
import { FindingGroup } from './finding-group';
import { Address, Alt, Ending, isSafeThumbnail } from '../../html/parts';

export function ImagesSection({ images }: { images: ImageResult[] }): VNode {
  return (
    <section class="card">
      <h2>Images looked at</h2>
      {images.map((image, index) => (
        <Image image={image} name={`Image ${index + 1}`} />
      ))}
    </section>
  );
}

function Image({ image, name }: { image: ImageResult; name: string }): VNode {
  const { review, thumbnail } = image;
  const facts = imageFacts(image);
  return (
    <div class="image">
      <div class="thumbnail">
        {isSafeThumbnail(thumbnail) ? <img src={thumbnail} alt={`${name}, as the site has it`} /> : 'No preview'}
      </div>
      <div>
        <h3>
          <Alt alt={image.alt} />
        </h3>
        <p class="muted">
          <Address url={image.url} />
          {facts && ` · ${plainText(facts)}`}
        </p>
        {wasRead(image) && image.message && <p class="muted">{plainText(image.message)}</p>}
        {(review?.text || review?.ai) && (
          <dl>
            {review.text && <Fact name="Text in the image">{plainText(review.text)}</Fact>}
            {review.ai && <Fact name="AI review">{AI_VERDICTS[review.ai.verdict]}</Fact>}
            {review.ai?.suggestedAlt && (
              <Fact name="Suggested alt">
                <Alt alt={review.ai.suggestedAlt} />
              </Fact>
            )}
          </dl>
        )}
        {image.findings.length === 0 && <Ending of={image} />}
        {groupFindings(image.findings).map((group) => (
          <FindingGroup group={group} placed />
        ))}
      </div>
    </div>
  );
}

function Fact({ name, children }: { name: string; children: ComponentChildren }): VNode {
  return (
    <>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </>
  );
}
