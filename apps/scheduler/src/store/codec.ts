// Stored values are protobuf, which takes under half the memory of JSON and can gain fields without a migration.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { MonitoredPage, PageReport, PageState } from '@gotalt/contracts';
import type { StoredState } from '../page-state';

export function encode<Message>(
  type: { encode(message: Message): { finish(): Uint8Array } },
  message: Message,
): Buffer {
  return Buffer.from(type.encode(message).finish());
}

export function decodeState(bytes: Buffer): StoredState {
  const state = PageState.decode(bytes);
  return { ...state, page: state.page ?? MonitoredPage.create() };
}

/** Findings repeat their rule's words, so a report deflates well. */
export function encodeReport(report: PageReport): Buffer {
  return deflateRawSync(PageReport.encode(report).finish());
}

export function decodeReport(bytes: Buffer | null | undefined): PageReport | undefined {
  return bytes ? PageReport.decode(inflateRawSync(bytes)) : undefined;
}
