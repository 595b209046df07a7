// Runs the command from a checkout, after any set-up that it needs.
import "./setup.mjs";

// npm runs scripts from the package's root, but paths are relative to where the user is.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../dist/cli/swapflow.cjs");
