// Stored values are protobuf, which takes under half the memory of JSON and can gain fields without a migration.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { MonitoredPage, PageReport, PageState } from '@gotalt/contracts';
import type { StoredState } from '../page-state';

export function encodeState(state: StoredState): Buffer {
  return Buffer.from(PageState.encode(state).finish());
}

export function decodeState(bytes: Buffer): StoredState {
  const state = PageState.decode(bytes);
  return { ...state, page: state.page ?? MonitoredPage.create() };
}

/** Findings repeat their rule's words, so a report deflates well. Scripts take an empty value for no report. */
export function encodeReport(report: PageReport | undefined): Buffer | '' {
  return report ? deflateRawSync(PageReport.encode(report).finish()) : '';
}

export function decodeReport(bytes: Buffer | null): PageReport | undefined {
  return bytes ? PageReport.decode(inflateRawSync(bytes)) : undefined;
}
