// The environments that conda.js can install.
import { cacheFolder } from './shell.js';

/** @typedef {import('./conda.js').Recipe} Recipe */

/**
 * Emscripten goes in without its dependencies, since it asks for Binaryen 117, which fails every
 * optimised link.
 *
 * conda-forge builds neither of the two for ARM Linux. The part of Emscripten that is used is Python
 * and JavaScript, so the x64 package serves there; and npm's Binaryen runs in Node.
 * @param {import('./platform.js').Platform} platform
 * @returns {Recipe}
 */
export function toolchainFor(platform) {
  const isArmLinux = platform === 'linux-aarch64';
  return {
    name: 'toolchain',
    description: `the C++ toolchain, 3 GB, into ${cacheFolder()}`,
    seconds: 30,
    packages: [
      ...['clang', 'clangxx', 'clang-format', 'compiler-rt', 'lld', 'llvm-tools'].map(
        (name) => `${name}=21`,
      ),
      ...(isArmLinux ? [] : ['binaryen=121']),
      'nodejs',
      'python',
      'zlib',
      'cmake=4',
      'ninja=1',
      'libboost-headers=1.91',
      'gtest=1.18',
      'libdeflate=1',
    ],
    withoutDependencies: {
      platform: isArmLinux ? 'linux-64' : platform,
      packages: ['emscripten=4.0.9'],
    },
    npmPackages: isArmLinux ? ['binaryen@121.0.0'] : undefined,
  };
}

/**
 * From version 22, clang-tidy leaves system headers alone. Before it, Boost took half a minute in
 * every file.
 * @type {Recipe}
 */
export const LINTERS = {
  name: 'linters',
  description: 'clang-tidy and Ruff',
  seconds: 10,
  packages: ['clang-tools=22', 'clangxx=22', 'ruff=0'],
};

/** @type {Recipe} */
export const PEERS = {
  name: 'peers',
  description: 'FLINT and SciPy, to measure against',
  seconds: 20,
  packages: ['python=3.13', 'python-flint=0.8', 'scipy=1'],
};

/** @type {Recipe} */
export const JAVA = {
  name: 'java',
  description: "Java, for the lesson's programs",
  seconds: 20,
  packages: ['openjdk=21'],
};

/** @type {Recipe} */
export const MKDOCS = {
  name: 'mkdocs',
  description: 'MkDocs, to test embedding in',
  seconds: 10,
  packages: ['python=3.13', 'mkdocs=1', 'mkdocs-material=9'],
};

/** @type {Recipe} */
export const GIT = { name: 'git', description: 'Git', seconds: 10, packages: ['git'] };
