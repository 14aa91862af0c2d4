/* The parts of the level-3 suite that have files of their own. */
#ifndef SUITE_LEVEL3_H
#define SUITE_LEVEL3_H

#include "suite/suite.h"

void add_level3_accuracy(Suite *suite);
void add_level3_large(Suite *suite);

#endif
