import { expect, it } from "vitest";
import { fuzz } from "../../scripts/fuzz.ts";

it("ends every mutated sample in a value or an input error", async () => {
  const { counts, faults } = await fuzz(14_000);
  expect(faults).toEqual([]);
  for (const [name, { read, refused }] of Object.entries(counts))
    expect(Math.min(read, refused), name).toBeGreaterThan(0);
});
