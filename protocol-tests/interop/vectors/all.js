// Usage: node vectors/all.js OUT_DIR
// Runs every script here that writes vectors for the Rust tests.

const { execFileSync } = require('node:child_process')
const { mkdirSync, readdirSync } = require('node:fs')
const path = require('node:path')

const out = path.resolve(process.argv[2])
mkdirSync(out, { recursive: true })
for (const name of readdirSync(__dirname).filter((file) => file.endsWith('.js') && file !== 'all.js')) {
  console.log(name)
  execFileSync(process.execPath, [path.join(__dirname, name), out], { stdio: 'inherit' })
}
