"""Words and pages: catalogues, Jinja templates, bulletins, reports and the site."""
