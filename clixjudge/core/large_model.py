"""A model with many optional keys, of which a file gives few. Building them all would be a quarter of a ruling."""

from functools import cached_property
from importlib import import_module
from typing import Annotated, Any, ClassVar, ForwardRef, get_args

from pydantic import BaseModel, ConfigDict, GetCoreSchemaHandler, TypeAdapter
from pydantic.fields import FieldInfo
from pydantic_core.core_schema import CoreSchema, no_info_plain_validator_function

from clixjudge.core.model import Model


class _WhenGiven:
    """Builds a field's validator when a file first gives the field."""

    def __init__(self, field: FieldInfo) -> None:
        self.annotation, self.rules = field.annotation, tuple(field.metadata)

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        kind: Any = Annotated[(self.annotation, *self.rules)] if self.rules else self.annotation
        is_model = isinstance(self.annotation, type) and issubclass(self.annotation, BaseModel)
        return TypeAdapter(kind, config=None if is_model else ConfigDict(coerce_numbers_to_str=True))

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        if LargeModel.builds_every_field:
            return handler(source)
        return no_info_plain_validator_function(lambda given: self.adapter.validator.validate_python(given))


class _Elsewhere:
    def __init__(self, module: str, name: str) -> None:
        self.module, self.name = module, name

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return handler.generate_schema(getattr(import_module(self.module), self.name))


def types_in(module: str, *names: str) -> list[Any]:
    """Types for a large model's fields. Their module is imported when a file first gives such a field."""
    return [Annotated[Any, _Elsewhere(module, name)] for name in names]


def _is_resolved(annotation: Any) -> bool:
    return not isinstance(annotation, ForwardRef) and all(map(_is_resolved, get_args(annotation)))


class LargeModel(Model):
    # A JSON Schema needs them all. Set this before any file is read.
    builds_every_field: ClassVar[bool] = False

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        for field in cls.model_fields.values():
            is_plain = not field.metadata and field.annotation in (bool, str, int)
            if is_plain or field.is_required() or _WhenGiven in map(type, field.metadata):
                continue
            if _is_resolved(field.annotation):
                field.metadata = [*field.metadata, _WhenGiven(field)]
