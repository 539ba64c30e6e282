# Autres réglages. Pour en activer un, retirez son « # ». Le manuel les donne tous.
# Ceux qui influent sur les résultats (rivière, règles, variantes) sont figés au départ.
#
# title: Course de printemps
# caretaker: random          # un robot qui joue pour les absents
# site:
#   url: https://example.org/printemps/
#   publish_command: rsync -a site/ example.org:www/printemps/
