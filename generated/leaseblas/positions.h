/* Generated from codegen/blas.yaml by `make regen`. Do not edit. */

/* Picks one of a macro's arguments, for C's generic forms. None of this is for users. */
#ifndef LEASEBLAS_POSITIONS_H
#define LEASEBLAS_POSITIONS_H

/* Argument n, counted from 0 at the start or at the end. The preprocessor splits a compound literal
 * at its commas, so what may stand behind one has to be counted from the end. */
#define LBLAS_FROM_START(n, ...) (LBLAS_FIRST(LBLAS_DROP_##n(__VA_ARGS__), ~))
#define LBLAS_FROM_END(n, ...) \
    LBLAS_APPLY(LBLAS_FROM_START, LBLAS_COMMAS(LBLAS_DROP_##n(__VA_ARGS__)), __VA_ARGS__)

#define LBLAS_APPLY(macro, ...) macro(__VA_ARGS__)
#define LBLAS_FIRST(...) LBLAS_FIRST_OF(__VA_ARGS__)
#define LBLAS_FIRST_OF(first, ...) first
#define LBLAS_COMMAS(...) \
    LBLAS_BEYOND(__VA_ARGS__, 63, 62, 61, 60, 59, 58, 57, 56, 55, 54, 53, 52, 51, 50, 49, 48, 47, \
                 46, 45, 44, 43, 42, 41, 40, 39, 38, 37, 36, 35, 34, 33, 32, 31, 30, 29, 28, 27, \
                 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, \
                 5, 4, 3, 2, 1, 0, ~)
#define LBLAS_BEYOND(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, \
                     a17, a18, a19, a20, a21, a22, a23, a24, a25, a26, a27, a28, a29, a30, a31, \
                     a32, a33, a34, a35, a36, a37, a38, a39, a40, a41, a42, a43, a44, a45, a46, \
                     a47, a48, a49, a50, a51, a52, a53, a54, a55, a56, a57, a58, a59, a60, a61, \
                     a62, a63, beyond, ...) \
    beyond

#define LBLAS_DROP_0(...) __VA_ARGS__
#define LBLAS_DROP_1(first, ...) LBLAS_DROP_0(__VA_ARGS__)
#define LBLAS_DROP_2(first, ...) LBLAS_DROP_1(__VA_ARGS__)
#define LBLAS_DROP_3(first, ...) LBLAS_DROP_2(__VA_ARGS__)
#define LBLAS_DROP_4(first, ...) LBLAS_DROP_3(__VA_ARGS__)
#define LBLAS_DROP_5(first, ...) LBLAS_DROP_4(__VA_ARGS__)
#define LBLAS_DROP_6(first, ...) LBLAS_DROP_5(__VA_ARGS__)
#define LBLAS_DROP_7(first, ...) LBLAS_DROP_6(__VA_ARGS__)
#define LBLAS_DROP_8(first, ...) LBLAS_DROP_7(__VA_ARGS__)
#define LBLAS_DROP_9(first, ...) LBLAS_DROP_8(__VA_ARGS__)
#define LBLAS_DROP_10(first, ...) LBLAS_DROP_9(__VA_ARGS__)
#define LBLAS_DROP_11(first, ...) LBLAS_DROP_10(__VA_ARGS__)
#define LBLAS_DROP_12(first, ...) LBLAS_DROP_11(__VA_ARGS__)
#define LBLAS_DROP_13(first, ...) LBLAS_DROP_12(__VA_ARGS__)
#define LBLAS_DROP_14(first, ...) LBLAS_DROP_13(__VA_ARGS__)
#define LBLAS_DROP_15(first, ...) LBLAS_DROP_14(__VA_ARGS__)
#define LBLAS_DROP_16(first, ...) LBLAS_DROP_15(__VA_ARGS__)
#define LBLAS_DROP_17(first, ...) LBLAS_DROP_16(__VA_ARGS__)
#define LBLAS_DROP_18(first, ...) LBLAS_DROP_17(__VA_ARGS__)
#define LBLAS_DROP_19(first, ...) LBLAS_DROP_18(__VA_ARGS__)
#define LBLAS_DROP_20(first, ...) LBLAS_DROP_19(__VA_ARGS__)
#define LBLAS_DROP_21(first, ...) LBLAS_DROP_20(__VA_ARGS__)
#define LBLAS_DROP_22(first, ...) LBLAS_DROP_21(__VA_ARGS__)
#define LBLAS_DROP_23(first, ...) LBLAS_DROP_22(__VA_ARGS__)
#define LBLAS_DROP_24(first, ...) LBLAS_DROP_23(__VA_ARGS__)
#define LBLAS_DROP_25(first, ...) LBLAS_DROP_24(__VA_ARGS__)
#define LBLAS_DROP_26(first, ...) LBLAS_DROP_25(__VA_ARGS__)
#define LBLAS_DROP_27(first, ...) LBLAS_DROP_26(__VA_ARGS__)
#define LBLAS_DROP_28(first, ...) LBLAS_DROP_27(__VA_ARGS__)
#define LBLAS_DROP_29(first, ...) LBLAS_DROP_28(__VA_ARGS__)
#define LBLAS_DROP_30(first, ...) LBLAS_DROP_29(__VA_ARGS__)
#define LBLAS_DROP_31(first, ...) LBLAS_DROP_30(__VA_ARGS__)
#define LBLAS_DROP_32(first, ...) LBLAS_DROP_31(__VA_ARGS__)
#define LBLAS_DROP_33(first, ...) LBLAS_DROP_32(__VA_ARGS__)
#define LBLAS_DROP_34(first, ...) LBLAS_DROP_33(__VA_ARGS__)
#define LBLAS_DROP_35(first, ...) LBLAS_DROP_34(__VA_ARGS__)
#define LBLAS_DROP_36(first, ...) LBLAS_DROP_35(__VA_ARGS__)
#define LBLAS_DROP_37(first, ...) LBLAS_DROP_36(__VA_ARGS__)
#define LBLAS_DROP_38(first, ...) LBLAS_DROP_37(__VA_ARGS__)
#define LBLAS_DROP_39(first, ...) LBLAS_DROP_38(__VA_ARGS__)
#define LBLAS_DROP_40(first, ...) LBLAS_DROP_39(__VA_ARGS__)
#define LBLAS_DROP_41(first, ...) LBLAS_DROP_40(__VA_ARGS__)
#define LBLAS_DROP_42(first, ...) LBLAS_DROP_41(__VA_ARGS__)
#define LBLAS_DROP_43(first, ...) LBLAS_DROP_42(__VA_ARGS__)
#define LBLAS_DROP_44(first, ...) LBLAS_DROP_43(__VA_ARGS__)
#define LBLAS_DROP_45(first, ...) LBLAS_DROP_44(__VA_ARGS__)
#define LBLAS_DROP_46(first, ...) LBLAS_DROP_45(__VA_ARGS__)
#define LBLAS_DROP_47(first, ...) LBLAS_DROP_46(__VA_ARGS__)
#define LBLAS_DROP_48(first, ...) LBLAS_DROP_47(__VA_ARGS__)
#define LBLAS_DROP_49(first, ...) LBLAS_DROP_48(__VA_ARGS__)
#define LBLAS_DROP_50(first, ...) LBLAS_DROP_49(__VA_ARGS__)
#define LBLAS_DROP_51(first, ...) LBLAS_DROP_50(__VA_ARGS__)
#define LBLAS_DROP_52(first, ...) LBLAS_DROP_51(__VA_ARGS__)
#define LBLAS_DROP_53(first, ...) LBLAS_DROP_52(__VA_ARGS__)
#define LBLAS_DROP_54(first, ...) LBLAS_DROP_53(__VA_ARGS__)
#define LBLAS_DROP_55(first, ...) LBLAS_DROP_54(__VA_ARGS__)
#define LBLAS_DROP_56(first, ...) LBLAS_DROP_55(__VA_ARGS__)
#define LBLAS_DROP_57(first, ...) LBLAS_DROP_56(__VA_ARGS__)
#define LBLAS_DROP_58(first, ...) LBLAS_DROP_57(__VA_ARGS__)
#define LBLAS_DROP_59(first, ...) LBLAS_DROP_58(__VA_ARGS__)
#define LBLAS_DROP_60(first, ...) LBLAS_DROP_59(__VA_ARGS__)
#define LBLAS_DROP_61(first, ...) LBLAS_DROP_60(__VA_ARGS__)
#define LBLAS_DROP_62(first, ...) LBLAS_DROP_61(__VA_ARGS__)
#define LBLAS_DROP_63(first, ...) LBLAS_DROP_62(__VA_ARGS__)

#endif
