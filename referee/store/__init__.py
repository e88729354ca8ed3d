"""Games in a database, each as a journal of changes that is only ever added to."""
