// What `rankroll doctor` draws, to see that the worker, the theme and the fonts are in order.

#import "theme.typ": *

#picture(data.title, data.title)
