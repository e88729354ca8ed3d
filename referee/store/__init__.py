"""Games in a database, each as a journal that is only ever added to, and clubs as rows."""
