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
    files: ['lessons/**/*.js', 'resources/kit/*.js'],
    languageOptions: { sourceType: 'script' },
    rules: { 'no-unused-vars': ['error', { vars: 'local' }] }
  }
];
