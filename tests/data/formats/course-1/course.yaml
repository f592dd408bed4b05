# SECRET: a note to self.
format: 1
id: sample-1
title: A sample course
summary: Every key of format 1.
lessons:
  - 05
  - first
  - second
