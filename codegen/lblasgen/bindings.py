"""How each kind of argument looks in C: in our interface, and in cuBLAS's, CBLAS's and Netlib's.

Every public function here is a global of the templates.
"""

from dataclasses import dataclass, replace

from .model import Argument, Batch, Dim, Operand, Option, Routine, Scalar, Size, Variant


@dataclass(frozen=True)
class Parameter:
    c_type: str
    name: str
    value: str = ""  # what a caller that holds an lb_call passes for it

    def __str__(self) -> str:
        return f"{self.c_type}{'' if self.c_type.endswith('*') else ' '}{self.name}"


def _array(operand: Operand, element: str, integer: str, cast: str = "") -> list[Parameter]:
    const = "const " if operand.intent == "in" else ""
    own = f"call->operand[{operand.index}]"
    data = Parameter(f"{const}{element} *", operand.name, f"{own}.data")
    stride = Parameter(integer, operand.ld_name, f"{cast}{own}.ld")
    return [data, stride] if operand.ld_name else [data]


def _classic(routine: Routine) -> list[Argument]:
    """The arguments that CBLAS and Netlib take, where a result is not one."""
    return [a for a in routine.arguments if a not in (routine.in_place, routine.result)]


def _batched_array(operand: Operand, element: str, batch: Batch) -> list[Parameter]:
    data, ld = _array(operand, element, "int64_t")
    if batch.kind == "pointers":
        return [replace(data, c_type=f"{data.c_type}const *"), ld]
    stride = Parameter("int64_t", f"stride_{operand.name}", f"batch->stride[{operand.index}]")
    return [data, ld, stride]


def entry_name(variant: Variant, dev: bool, batch: Batch | None = None) -> str:
    return f"lblas_{variant.name}{batch.suffix if batch else ''}{'_dev' if dev else ''}"


def parameters(
    routine: Routine, variant: Variant | None, dev: bool = False, batch: Batch | None = None
) -> list[Parameter]:
    """Of a public function, or without a variant of the shim that all its precisions share."""
    found = []
    for argument in routine.arguments:
        match argument:
            case Option(name) | Size(name):
                c_type = "char" if isinstance(argument, Option) else "int64_t"
                found.append(Parameter(c_type, name, f"call->{name}"))
            case Scalar(name) if variant is None:
                found.append(Parameter("lb_scalar", name))
            case Scalar(name, index, domain) if variant:
                own = variant.precision.of(domain)
                c_type = f"lblas_{own.letter}scalar" if dev else own.c_type
                value = f"as_{own.letter}scalar(&call->scalar[{index}])"
                found.append(Parameter(c_type, name, value if dev else f"{value}.factor"))
            case Operand():
                element = variant.precision.of(argument.domain).c_type if variant else "void"
                if batch:
                    found += _batched_array(argument, element, batch)
                else:
                    found += _array(argument, element, "int64_t")
    return [*found, Parameter("int64_t", "count", "batch->count")] if batch else found


def prototype(routine: Routine, variant: Variant, dev: bool, batch: Batch | None = None) -> str:
    listed = ", ".join(map(str, parameters(routine, variant, dev, batch)))
    return f"lblas_status {entry_name(variant, dev, batch)}(lblas_lease *lease, {listed})"


def shim_arguments(
    routine: Routine, variant: Variant, dev: bool, batch: Batch | None = None, owner: str = ""
) -> list[str]:
    """The erased form of each parameter, which may be a member of the structure `owner`."""
    erase = "LB_QUOTIENT" if dev else "lb_constant"
    scalars = {
        scalar.name: f"{erase}({variant.precision.of(scalar.domain).enum}, {owner}{scalar.name})"
        for scalar in routine.scalars
    }
    listed = parameters(routine, variant, dev, batch)
    # C does not turn a table of typed pointers into one of void pointers by itself.
    casts = {p.name: "(void *)" for p in listed if p.c_type.endswith("*const *")}
    return [scalars.get(p.name, casts.get(p.name, "") + owner + p.name) for p in listed]


def dim(size: Dim) -> str:
    if size.condition is None:
        return f"LB_DIM({size.size})"
    test = f"call->{size.condition.option} == '{size.condition.letter}'"
    return f"{test} ? LB_DIM({size.size}) : LB_DIM({size.otherwise})"


def may_be_bits(routine: Routine, operand: Operand) -> str:
    return " | ".join(f"1U << {routine.operand(label).index}" for label in operand.may_be)


def cublas_name(routine: Routine, variant: Variant, batch: Batch | None = None) -> str:
    form = batch.suffix.title().replace("_", "") if batch else ""
    return f"cublas{variant.name.capitalize()}{form}{'_64' if routine.sizes else ''}"


def cublas_arguments(routine: Routine, batch: Batch | None = None) -> list[str]:
    special = {a.name: f"lb_cublas_{a.family}(call->{a.name})" for a in routine.options}
    special |= {a.name: f"scalar[{a.index}]" for a in routine.scalars}
    return [special.get(p.name, p.value) for p in parameters(routine, None, batch=batch)]


def _returns_by_pointer(routine: Routine, variant: Variant) -> bool:
    return routine.result is not None and variant.precision.of(routine.result.domain).is_complex


def cblas_name(routine: Routine, variant: Variant) -> str:
    return variant.name + ("_sub" if _returns_by_pointer(routine, variant) else "")


def cblas_result(routine: Routine, variant: Variant) -> str:
    if routine.result is None or _returns_by_pointer(routine, variant):
        return "void"
    return variant.precision.of(routine.result.domain).c_type


def cblas_parameters(routine: Routine, variant: Variant) -> list[Parameter]:
    found = [Parameter("int", "order", "LB_CBLAS_COLUMN_MAJOR")] if routine.level > 1 else []
    for argument in _classic(routine):
        match argument:
            case Option(name, family):
                found.append(Parameter("int", name, f"lb_cblas_{family}(call->{name})"))
            case Size(name):
                found.append(Parameter("int", name, f"(int)call->{name}"))
            case Scalar(name, index, domain) if variant.precision.of(domain).is_complex:
                found.append(Parameter("const void *", name, f"&scalar[{index}]"))
            case Scalar(name, index, domain):
                own = variant.precision.of(domain)
                found.append(Parameter(own.c_type, name, f"scalar[{index}].{own.letter}"))
            case Operand():
                found += _array(argument, "void", "int", "(int)")
    if routine.result and _returns_by_pointer(routine, variant):
        found += _array(routine.result, "void", "int")
    return found


def netlib_result(routine: Routine, variant: Variant) -> str:
    if routine.result is None:
        return "void"
    domain = routine.result.domain
    return "int" if domain == "index" else variant.precision.of(domain).c_type


def netlib_parameters(routine: Routine) -> list[Parameter]:
    found = []
    for argument in _classic(routine):
        if isinstance(argument, Operand):
            found += _array(argument, "void", "const int *")
        else:
            c_type = {Option: "char", Size: "int", Scalar: "void"}[type(argument)]
            found.append(Parameter(f"const {c_type} *", argument.name))
    return found
