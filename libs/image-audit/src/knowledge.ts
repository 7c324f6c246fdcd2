// Monitoring keeps what was learnt of an image, so that it is downloaded and decoded again only if it has changed.
import type { ImageKnowledge, MonitoredImage, PageImage, Validator } from '@gotalt/contracts';
import { EDITION } from '@gotalt/page-audit/editions';
import { exactKey } from '@gotalt/page-audit/image-keys';
import type { Examination } from './examination';
import { examineSound } from './examine';

/** Stands for all the rules that an image and its element break; 0 for none. */
function faultsOf({ brokenRules }: MonitoredImage, { problems }: Examination): number {
  const rules = [...brokenRules, ...problems.map(({ rule }) => rule)];
  return rules.length === 0 ? 0 : exactKey(rules.sort().join());
}

/** Only an image at fault is shown in a report. */
export function needsThumbnail(monitored: MonitoredImage, examined: Examination): boolean {
  return faultsOf(monitored, examined) !== 0;
}

/** What the image comes to if it has not changed. Undefined if its bytes are needed, changed or not. */
export function recall(image: PageImage, monitored: MonitoredImage | undefined): Examination | undefined {
  const known = monitored?.knowledge;
  if (known?.edition !== EDITION.number || !monitored) return undefined;
  const examined = examineSound(image, known);
  return [0, known.picturedFor].includes(faultsOf(monitored, examined)) ? examined : undefined;
}

export function knowledgeOf(
  { url }: PageImage,
  monitored: MonitoredImage,
  examined: Examination,
  validator: Validator | undefined,
): ImageKnowledge | undefined {
  if (!validator || !examined.sound) return undefined;
  const picturedFor = faultsOf(monitored, examined);
  return { ...examined.sound, address: exactKey(url), validator, edition: EDITION.number, picturedFor };
}
