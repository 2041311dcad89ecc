game: pymatch
points: { repick: 20, deal: 0 }
