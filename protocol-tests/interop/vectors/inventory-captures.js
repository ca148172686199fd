// The slots in captures from vanilla servers, as the Prismarine libraries read them.
'use strict'

const fs = require('node:fs')
const path = require('node:path')
const minecraftData = require('minecraft-data')
const { createDeserializer } = require('minecraft-protocol')

const root = path.join(path.dirname(require.resolve('minecraft-packets/package.json')), 'minecraft-packets/data/pc')

/** @param {string} version */
function capturesOf (version) {
  const Item = require('prismarine-item')(version)
  const parser = createDeserializer({ state: 'play', version })
  const protocol = minecraftData(version).version.version
  /** @returns {[number, number, number] | null} The item's number, count and damage value. */
  const stack = slot => {
    const item = Item.fromNotch(slot)
    return item && [item.type, item.count, item.metadata]
  }
  return ['open_window', 'set_slot', 'window_items'].flatMap(name => {
    const dir = path.join(root, version, 'from-server', name)
    return fs.readdirSync(dir).filter(file => file.endsWith('.raw')).sort().map(file => {
      const raw = fs.readFileSync(path.join(dir, file))
      const { windowId, slot, item, items, carriedItem } = parser.parsePacketBuffer(raw).data.params
      const stacks = (items ?? (item ? [item] : [])).map(stack)
      const cursor = carriedItem ? stack(carriedItem) : null
      return { protocol, name, body: [...raw.subarray(1)], window: windowId, index: slot, stacks, cursor }
    })
  })
}

const captures = fs.readdirSync(root).filter(name => name.startsWith('1.')).flatMap(capturesOf)
fs.writeFileSync(path.join(process.argv[2], 'inventory-captures.json'), JSON.stringify(captures))
const slots = captures.flatMap(each => each.stacks)
console.log(`inventory-captures: ${captures.length} packets, ${slots.length} slots, ${slots.filter(Boolean).length} filled`)
