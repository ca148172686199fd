// What the terrain and entity vectors are made from.
const fs = require('node:fs')
const path = require('node:path')

const ROOT = path.join(path.dirname(require.resolve('minecraft-packets/package.json')), 'minecraft-packets/data/pc')

/** One for each protocol that minecraft-data has. */
const RELEASES = ['1.8.8', '1.9', '1.9.2', '1.9.4', '1.10.2', '1.11', '1.11.2', '1.12', '1.12.1', '1.12.2', '1.13', '1.13.1',
  '1.13.2', '1.14', '1.14.1', '1.14.3', '1.14.4', '1.15', '1.15.1', '1.15.2', '1.16', '1.16.1', '1.16.2', '1.16.3', '1.16.5',
  '1.17', '1.17.1', '1.18.1', '1.18.2', '1.19', '1.19.2', '1.19.3', '1.19.4', '1.20.1', '1.20.2', '1.20.4', '1.20.6', '1.21.1',
  '1.21.3', '1.21.4', '1.21.5', '1.21.6', '1.21.8', '1.21.9', '1.21.11', '26.1']
const CAPTURED_RELEASES = RELEASES.filter((version) => fs.existsSync(path.join(ROOT, version)))

/**
 * A vanilla server's packets of one kind, with the values recorded beside them.
 *
 * @param {string} version
 * @param {string} name
 * @returns {{ raw: Buffer, recorded: object }[]}
 */
function captured (version, name) {
  const dir = path.join(ROOT, version, 'from-server', name)
  const files = fs.existsSync(dir) ? fs.readdirSync(dir).filter((file) => file.endsWith('.raw')).sort() : []
  return files.map((file) => ({
    raw: fs.readFileSync(path.join(dir, file)),
    recorded: JSON.parse(fs.readFileSync(path.join(dir, file.replace(/raw$/, 'json')), 'utf8'))
  }))
}

module.exports = { CAPTURED_RELEASES, RELEASES, captured }
