import assert from 'node:assert/strict'

const ROOT = 0
const LITERAL = 1
const ARGUMENT = 2

/**
 * @typedef {{ nodes: any[], rootIndex: number }} CommandTree As minecraft-protocol reads it.
 */

/**
 * A small server's tree: `spawn`, `help`, `msg TARGETS MESSAGE` and its alias `tell`.
 *
 * @returns {CommandTree}
 */
export function smallTree () {
  const targets = { name: 'targets', parser: 'minecraft:entity', properties: { unused: 0, onlyAllowPlayers: 1, onlyAllowEntities: 0 } }
  return {
    nodes: [
      node(ROOT, undefined, { children: [1, 2, 3, 4] }),
      node(LITERAL, { name: 'spawn' }, { runs: true }),
      node(LITERAL, { name: 'help' }, { runs: true }),
      node(LITERAL, { name: 'msg' }, { children: [5] }),
      node(LITERAL, { name: 'tell' }, { redirectNode: 3 }),
      node(ARGUMENT, targets, { children: [6] }),
      node(ARGUMENT, { name: 'message', parser: 'minecraft:message' }, { runs: true })
    ],
    rootIndex: 0
  }
}

/**
 * Checks that `grafted` is `original` plus a /panda that a real client runs and completes, and that
 * nothing else changed.
 *
 * @param {CommandTree} grafted
 * @param {CommandTree} original
 */
export function assertGrafted (grafted, original) {
  const { nodes, rootIndex } = comparable(grafted)
  const added = nodes.splice(original.nodes.length)
  const nodeAt = (index) => added[index - nodes.length]

  const panda = nodeAt(nodes[rootIndex].children.pop())
  assert.deepEqual({ nodes, rootIndex }, comparable(original))

  assert.deepEqual(panda?.extraNodeData, { name: 'panda' })
  assert.deepEqual(panda.flags, { command_node_type: LITERAL, has_command: 1 })
  assert.equal(panda.children.length, 1)
  assert.equal(added.length, 2)

  // From 1.21.6 a click on a command that is restricted, signable or only partly parsed opens a
  // warning screen.
  const { flags, children, extraNodeData } = nodeAt(panda.children[0])
  assert.deepEqual(flags, { command_node_type: ARGUMENT, has_command: 1, has_custom_suggestions: 1 })
  assert.deepEqual(children, [])
  assert.equal(extraNodeData.parser, 'brigadier:string')
  assert.equal(extraNodeData.properties, 'GREEDY_PHRASE')
  assert.equal(extraNodeData.suggestionType, 'minecraft:ask_server')
}

function node (type, extraNodeData, { children = [], runs = false, redirectNode }) {
  const flags = {
    command_node_type: type,
    has_command: Number(runs),
    has_redirect_node: Number(redirectNode !== undefined)
  }
  return { flags, children, redirectNode, extraNodeData }
}

/** A copy without absent fields and clear flags, whose names differ between releases. */
function comparable (tree) {
  const copy = JSON.parse(JSON.stringify(tree))
  for (const each of copy.nodes) {
    each.flags = Object.fromEntries(Object.entries(each.flags).filter(([, value]) => value))
  }
  return copy
}
