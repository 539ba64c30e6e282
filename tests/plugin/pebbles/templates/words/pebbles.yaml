round: {en: The throws, fr: Les lancers}
throw: {en: "{name} bids {bid} and rolls {roll}.", fr: "{name} mise {bid} et fait {roll}."}
story: {en: "That was turn {turn}.", fr: "C'était le tour {turn}."}
story.head: {en: Pebbles are thrown, fr: On lance des galets}
bids: {en: "You bid {bid}.", fr: "Vous misez {bid}."}
bad_bid: {en: "Bid from 1 to {most}.", fr: "Misez de 1 à {most}."}
purse: {en: "In your purse: {count}.", fr: "Dans votre bourse : {count}."}
