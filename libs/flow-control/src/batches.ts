export interface BatchLimits {
  items: number;
  /** A batch ends with the item that takes it past this size. */
  bytes: number;
}

/** Groups items, in their order, so that each group fits one call or one answer. */
export async function* inBatches<T>(
  items: Iterable<T> | AsyncIterable<T>,
  limits: BatchLimits,
  bytesOf: (item: T) => number,
): AsyncGenerator<T[]> {
  let batch: T[] = [];
  let bytes = 0;
  for await (const item of items) {
    batch.push(item);
    bytes += bytesOf(item);
    if (batch.length < limits.items && bytes < limits.bytes) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
