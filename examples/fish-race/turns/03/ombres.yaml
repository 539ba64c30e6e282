équipe: Les Ombres
tour: 3
Chut: se cacher
Mirage: se cacher
Voile: se cacher
Lueur: se cacher
Songe: se cacher
