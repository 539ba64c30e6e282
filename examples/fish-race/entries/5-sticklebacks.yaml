team: Sticklebacks
email: sticklebacks@example.org
gluttony: 2
camouflage: 1
spines: 4
adults: Thistle, Bramble
babies: Pin, Needle, Tack, Thorn, Burr, Spike, Quill, Barb, Holly, Nettle
