ask-few-bases = Save a map with too few bases?
ask_help-few-bases = Each army needs a base, so no more armies could join than the map has bases. To add some, cancel, and use Bases or let the site place them.
ask_yes-few-bases = Save it as it is
