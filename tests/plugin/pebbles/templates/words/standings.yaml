pebbles: {en: Pebbles won, fr: Galets gagnés}
