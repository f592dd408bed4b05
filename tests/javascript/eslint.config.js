'use strict';

const { configs } = require('@eslint/js');

module.exports = [
  configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    languageOptions: { sourceType: 'commonjs' },
    rules: {
      eqeqeq: 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'no-undef': 'off' // tsc finds these, and knows what the other scripts define.
    }
  },
  { files: ['resources/mathjax/*.js'], languageOptions: { sourceType: 'module' } },
  {
    // Scripts that share one scope.
    files: ['lessons/**/*.js', 'docs/example-course/**/*.js', 'tests/data/**/*.js', 'resources/kit/*.js', 'resources/site/*.js'],
    languageOptions: { sourceType: 'script' },
    rules: { 'no-unused-vars': ['error', { vars: 'local' }] }
  }
];
