id: falling-week-1
title: 'Week 1: Falling'
summary: What one time step does to a ball.
lessons: [01-time-steps, drop, throw]
