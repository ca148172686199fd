import js from '@eslint/js'
import globals from 'globals'

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.nodeBuiltin },
    rules: {
      eqeqeq: 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error'
    }
  },
  {
    files: ['vectors/*.js', 'bench/*.js', 'lib/*.cjs'],
    languageOptions: { sourceType: 'commonjs', globals: globals.node }
  }
]
