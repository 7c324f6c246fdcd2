import { InspectImageRequest } from '@gotalt/contracts';
import { createImageService, type ImageSettings } from '@gotalt/image-audit';
import sharp from 'sharp';
import { CommandError, EXIT } from '../../exit';
import { PICTURES } from './pictures';

const noGateway = {
  fetch(): never {
    throw new Error('A data: address needs no fetch.');
  },
};

/** Each picture by name, as the JPEG that a deep audit would make of it for the model. */
export async function drawPreviews(settings: ImageSettings, signal: AbortSignal): Promise<Map<string, Uint8Array>> {
  const images = createImageService({ gateway: noGateway, settings, programFolder: __dirname });
  const previews = new Map<string, Uint8Array>();
  try {
    for (const [name, svg] of Object.entries(PICTURES)) {
      const png = await sharp(Buffer.from(svg)).png().toBuffer();
      const image = { url: `data:image/png;base64,${png.toString('base64')}` };
      const request = InspectImageRequest.create({ image, wantPreview: true });
      const { preview, result } = await images.inspectImage(request, { signal });
      if (preview.length === 0)
        throw new CommandError(EXIT.service, `Could not draw ${name}. ${result?.message ?? ''}`);
      previews.set(name, preview);
    }
    return previews;
  } finally {
    await images.close();
  }
}
