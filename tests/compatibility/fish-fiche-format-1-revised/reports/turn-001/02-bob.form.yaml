# --- début du formulaire ---
partie: fish-yaguuh
joueur: Bob
tour: 2
mot de passe: wr5w8ntn4w
# Une case, puis avancer, haut, bas ou retourner.
coup:
presse:
# --- fin du formulaire ---
