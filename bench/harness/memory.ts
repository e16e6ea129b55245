import { setTimeout as pause } from 'node:timers/promises'
import { GCProfiler, getHeapStatistics } from 'node:v8'

/** Bytes that `work` allocates on the heap, counting those that are collected while it runs. */
export function bytesAllocatedBy(work: () => void): number {
  const profiler = new GCProfiler()
  profiler.start()
  const before = getHeapStatistics().used_heap_size
  work()
  let bytes = getHeapStatistics().used_heap_size - before
  for (const { beforeGC, afterGC } of profiler.stop().statistics)
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize
  return bytes
}

/** Bytes that are still reachable, typed arrays included. */
export async function bytesHeld(): Promise<number> {
  if (!globalThis.gc) throw new Error('Run node with --expose-gc.')
  // Twice, as the memory behind typed arrays is freed after the collection that finds them dead.
  for (let pass = 0; pass < 2; pass++) {
    globalThis.gc()
    await pause(10)
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}
