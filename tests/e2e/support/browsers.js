// @ts-nocheck The benchmark imports this, but it is test code.
// Starts the real browsers. scripts/test finds them, and provides the display that Firefox needs.
import puppeteer from 'puppeteer-core';

const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];
const SANDBOX = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

const chromium = (headless, args) => ({ executablePath: process.env.CHROMIUM, headless, args: [...QUIET, ...SANDBOX, ...args] });

const DRIVERS = {
  /** Chromium on SwiftShader. */
  chromium: chromium(true, ['--use-angle=swiftshader', '--enable-unsafe-swiftshader']),
  /** Chromium on the display's OpenGL, which under Xvfb is Mesa's llvmpipe. */
  llvmpipe: chromium(false, ['--use-angle=gl', '--ignore-gpu-blocklist']),
  firefox: { browser: 'firefox', executablePath: process.env.FIREFOX, extraPrefsFirefox: { 'webgl.force-enabled': true } },
};

export const BROWSERS = ['chromium', 'firefox'];

export function launch(name, { args = [], ...options } = {}) {
  const driver = DRIVERS[name];
  if (!driver.executablePath) throw new Error('CHROMIUM and FIREFOX must name the browsers: use scripts/test');
  const defaultViewport = { width: 1000, height: 800 };
  return puppeteer.launch({ defaultViewport, protocolTimeout: 600_000, ...driver, args: [...(driver.args ?? []), ...args], ...options });
}
