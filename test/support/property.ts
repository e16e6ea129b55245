import fc from 'fast-check'

const seed = Number(process.env.SEED ?? 20_240_229)

/** Seeded, so that a failure is the same failure on every machine. `SEED` in the environment tries other cases. */
export function forAll<Value>(
  values: fc.Arbitrary<Value>,
  check: (value: Value) => void,
  numRuns = 40,
): void {
  fc.assert(fc.property(values, check), { seed, numRuns })
}

/** Evenly spread. `fc.double` would spend most of its runs next to zero. */
export const within = (min: number, max: number): fc.Arbitrary<number> =>
  fc.integer({ min: 0, max: 10_000 }).map((step) => min + ((max - min) * step) / 10_000)

export const pointWithin = (reach: number): fc.Arbitrary<[number, number, number]> =>
  fc.tuple(within(-reach, reach), within(-reach, reach), within(-reach, reach))
