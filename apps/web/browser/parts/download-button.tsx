import type { VNode } from 'preact';

/** Long enough for any browser to have started saving. */
const KEEP_MS = 60_000;

export function DownloadButton({ fileName, csv }: { fileName: string; csv: () => Promise<string> }): VNode {
  async function download(): Promise<void> {
    const href = URL.createObjectURL(new Blob([await csv()], { type: 'text/csv;charset=utf-8' }));
    Object.assign(document.createElement('a'), { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
  }
  return (
    <button type="button" onClick={() => void download()}>
      Download CSV
    </button>
  );
}
