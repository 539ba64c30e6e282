team: Carpe Diem
email: carpe@example.org
gluttony: 3
camouflage: 2
spines: 2
adults: Horace, Seneca
babies: Primus, Secunda, Tertius, Quarta, Quintus, Sexta, Septimus, Octavia, Nonus, Decima
