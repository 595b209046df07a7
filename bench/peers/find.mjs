// Finds the peers. One that is missing is skipped, with a line on how to get it.
import { spawnSync } from "node:child_process";
import { inBench, scratchFile, timeProgram } from "../measure.mjs";

const PYTHON = process.env.PYTHON ?? "python3";

function skip(peer, remedy) {
  console.log(`Skipping ${peer}. To get it: ${remedy}`);
}

/** LEMON's cost scaling crashes on a few networks. Its other methods then count. */
function timeUnlessCrashed(program, args, timeout) {
  try {
    return timeProgram(program, args, timeout);
  } catch (error) {
    if (error.cause !== "SIGSEGV") throw error;
    console.log(`LEMON's ${args[0]} crashed on the next input`);
  }
}

let isLemonBuilt = false;

/** Gives the function that times the best of some of LEMON's methods. One that can no longer win is stopped. */
export function findLemon() {
  const program = scratchFile("lemon");
  const flags = ["-O3", "-march=native", "-DNDEBUG", "-w", "-o", program, inBench("peers/lemon.cpp"), "-llemon"];
  isLemonBuilt ||= spawnSync("g++", flags).status === 0;
  if (!isLemonBuilt) return skip("LEMON", "apt install g++ liblemon-dev");
  return (file, methods, runs) => {
    let best;
    for (const method of methods) {
      const run = timeUnlessCrashed(program, [method, file, String(runs)], best && Math.ceil(1.2 * best.wall + 100));
      if (run && !(best?.ms < run.ms)) best = { ...run, method };
    }
    return best;
  };
}

/** Gives the function that runs a Python timing script on a file. */
export function findPython(module, script) {
  if (spawnSync(PYTHON, ["-c", `import ${module}`]).status === 0) {
    return (file) => timeProgram(PYTHON, [inBench(`peers/${script}`), file]);
  }
  return skip(module, `pip install ${module}, or set PYTHON to a Python that has it`);
}

export const findPackage = (name) => import(name).catch(() => skip(name, `npm install --no-save ${name}`));
