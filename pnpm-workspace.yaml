packages:
  - apps/*
  - packages/*

# The newest majors of several of these need Node 22; Pelman runs on Node 20.
catalog:
  fast-check: ~4.11.0
  rolldown: ^1.5.0
  valibot: ^1.6.0

# The root's optional peer is for users of the package, not for this workspace.
autoInstallPeers: false
confirmModulesPurge: false
updateNotifier: false
