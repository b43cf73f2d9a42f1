import { SetupError } from './shell.js';

/** @typedef {'linux-64' | 'linux-aarch64' | 'osx-64' | 'osx-arm64'} Platform */

/** @type {Record<string, Platform>} */
const PLATFORMS = {
  'linux x64': 'linux-64',
  'linux arm64': 'linux-aarch64',
  'darwin x64': 'osx-64',
  'darwin arm64': 'osx-arm64',
};

/** This machine's platform, by conda's name for it. */
export function condaPlatform() {
  const machine = `${process.platform} ${process.arch}`;
  const platform = PLATFORMS[machine];
  if (platform) return platform;
  throw new SetupError(
    `Building Pipsum needs Linux or macOS, on x64 or arm64, and this is ${machine}. On Windows, use WSL.`,
  );
}
